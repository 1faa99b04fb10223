libengine_a_SOURCES += \
	src/engine/lang/ast.h \
	src/engine/lang/code.c \
	src/engine/lang/code.h \
	src/engine/lang/value_map.c \
	src/engine/lang/value_map.h \
	src/engine/lang/operators.c \
	src/engine/lang/operators.h \
	src/engine/lang/parse_expression.c \
	src/engine/lang/parse_statement.c \
	src/engine/lang/parse_template.c \
	src/engine/lang/parse_state.c \
	src/engine/lang/parse_state.h \
	src/engine/lang/run.c \
	src/engine/lang/run.h \
	src/engine/lang/value.c \
	src/engine/lang/value.h
