liblamplight_a_SOURCES += \
	src/advice/advice.c \
	src/advice/advice.h \
	src/advice/alike.c \
	src/advice/alike.h \
	src/advice/glossary.c \
	src/advice/glossary.h \
	src/advice/mentions.c \
	src/advice/mentions.h \
	src/advice/nouns.c \
	src/advice/nouns.h \
	src/advice/passages.c \
	src/advice/passages.h \
	src/advice/tableau.c \
	src/advice/tableau.h
