liblamplight_a_SOURCES += \
	src/convert/trizbort/trizbort.c \
	src/convert/trizbort/trizbort.h \
	src/convert/trizbort/trizbort_exits.c \
	src/convert/trizbort/trizbort_map.c \
	src/convert/trizbort/trizbort_map.h \
	src/convert/trizbort/trizbort_objects.c
