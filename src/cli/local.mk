liblamplight_a_SOURCES += \
	src/cli/cli.c \
	src/cli/cli.h \
	src/cli/folder.c \
	src/cli/folder.h \
	src/cli/load.c \
	src/cli/terminal.c \
	src/cli/terminal.h

EMBEDDED += \
	schema/story.schema.json
