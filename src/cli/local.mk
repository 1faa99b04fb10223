liblamplight_a_SOURCES += \
	src/cli/cli.c \
	src/cli/cli.h \
	src/cli/load_game.c \
	src/cli/terminal.c \
	src/cli/terminal.h \
	src/cli/terminal_prose.c \
	src/cli/terminal_prose.h \
	src/cli/write_story_folder.c \
	src/cli/write_story_folder.h

EMBEDDED += \
	schema/story.schema.json
