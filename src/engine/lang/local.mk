liblamplight_a_SOURCES += \
	src/engine/lang/code.c \
	src/engine/lang/code.h \
	src/engine/lang/expression.c \
	src/engine/lang/operate.c \
	src/engine/lang/operate.h \
	src/engine/lang/reader.c \
	src/engine/lang/reader.h \
	src/engine/lang/run.c \
	src/engine/lang/run.h \
	src/engine/lang/statement.c \
	src/engine/lang/template.c \
	src/engine/lang/tree.h \
	src/engine/lang/value.c \
	src/engine/lang/value.h
