liblamplight_a_SOURCES += \
	src/cli/author/build.c \
	src/cli/author/check.c \
	src/cli/author/deep.c \
	src/cli/author/deep.h \
	src/cli/author/dialogue.c \
	src/cli/author/export.c \
	src/cli/author/import.c \
	src/cli/author/new.c \
	src/cli/author/pattern.c \
	src/cli/author/pattern.h \
	src/cli/author/play.c \
	src/cli/author/search.c \
	src/cli/author/search.h \
	src/cli/author/solve.c \
	src/cli/author/test.c \
	src/cli/author/transcript.c \
	src/cli/author/transcript.h \
	src/cli/author/unprinted.c \
	src/cli/author/unprinted.h
