liblamplight_a_SOURCES += \
	src/web/html/colour.c \
	src/web/html/colour.h \
	src/web/html/html.c \
	src/web/html/html.h \
	src/web/html/page_shell.c \
	src/web/html/page_shell.h \
	src/web/html/prose_html.c \
	src/web/html/prose_html.h \
	src/web/html/url.c \
	src/web/html/url.h
