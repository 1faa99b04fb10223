liblamplight_a_SOURCES += \
	src/compiler/lint/advice.c \
	src/compiler/lint/advice.h \
	src/compiler/lint/alike.c \
	src/compiler/lint/alike.h \
	src/compiler/lint/glossary.c \
	src/compiler/lint/glossary.h \
	src/compiler/lint/mentions.c \
	src/compiler/lint/mentions.h \
	src/compiler/lint/nouns.c \
	src/compiler/lint/nouns.h \
	src/compiler/lint/passages.c \
	src/compiler/lint/passages.h \
	src/compiler/lint/tableau.c \
	src/compiler/lint/tableau.h
