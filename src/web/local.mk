liblamplight_a_SOURCES += \
	src/web/guards.c \
	src/web/guards.h \
	src/web/routes.c \
	src/web/routes.h \
	src/web/web.c \
	src/web/web.h
