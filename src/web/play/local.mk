liblamplight_a_SOURCES += \
	src/web/play/play_html.c \
	src/web/play/play_html.h \
	src/web/play/play_html_controls.c
