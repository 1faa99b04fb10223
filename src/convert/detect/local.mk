liblamplight_a_SOURCES += \
	src/convert/detect/formats.c \
	src/convert/detect/formats.h
