liblamplight_a_SOURCES += \
	src/engine/english/inflect.c \
	src/engine/english/inflect.h \
	src/engine/english/join.c \
	src/engine/english/links.c \
	src/engine/english/noun.c \
	src/engine/english/noun.h \
	src/engine/english/page.c \
	src/engine/english/page.h \
	src/engine/english/prose.h \
	src/engine/english/span.c \
	src/engine/english/span.h \
	src/engine/english/wording.c
