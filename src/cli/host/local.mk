liblamplight_a_SOURCES += \
	src/cli/host/backup.c \
	src/cli/host/manage_site.c \
	src/cli/host/httpd.c \
	src/cli/host/httpd.h \
	src/cli/host/move.c \
	src/cli/host/prune.c \
	src/cli/host/publish.c \
	src/cli/host/restore.c \
	src/cli/host/serve.c \
	src/cli/host/site_copy.c \
	src/cli/host/site_copy.h \
	src/cli/host/site_folder.c \
	src/cli/host/site_folder.h \
	src/cli/host/verify.c \
	src/cli/host/verify.h
