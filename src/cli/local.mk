liblamplight_a_SOURCES += \
	src/cli/backup.c \
	src/cli/build.c \
	src/cli/check.c \
	src/cli/cli.c \
	src/cli/cli.h \
	src/cli/deep.c \
	src/cli/deep.h \
	src/cli/dialogue.c \
	src/cli/export.c \
	src/cli/folder.c \
	src/cli/folder.h \
	src/cli/host.c \
	src/cli/httpd.c \
	src/cli/httpd.h \
	src/cli/import.c \
	src/cli/load.c \
	src/cli/move.c \
	src/cli/new.c \
	src/cli/pattern.c \
	src/cli/pattern.h \
	src/cli/play.c \
	src/cli/premises.c \
	src/cli/premises.h \
	src/cli/prune.c \
	src/cli/publish.c \
	src/cli/replica.c \
	src/cli/replica.h \
	src/cli/restore.c \
	src/cli/search.c \
	src/cli/search.h \
	src/cli/serve.c \
	src/cli/solve.c \
	src/cli/terminal.c \
	src/cli/terminal.h \
	src/cli/test.c \
	src/cli/transcript.c \
	src/cli/transcript.h \
	src/cli/unprinted.c \
	src/cli/unprinted.h \
	src/cli/verify.c \
	src/cli/verify.h

EMBEDDED += schema/story.schema.json
