liblamplight_a_SOURCES += \
	src/convert/trizbort/trizbort.c \
	src/convert/trizbort/trizbort.h \
	src/convert/trizbort/trizbort_chart.c \
	src/convert/trizbort/trizbort_chart.h \
	src/convert/trizbort/trizbort_lines.c \
	src/convert/trizbort/trizbort_objects.c
