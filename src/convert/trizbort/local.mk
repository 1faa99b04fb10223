liblamplight_a_SOURCES += \
	src/convert/trizbort/trizbort.c \
	src/convert/trizbort/trizbort.h \
	src/convert/trizbort/trizbort_exits.c \
	src/convert/trizbort/trizbort_import_state.c \
	src/convert/trizbort/trizbort_import_state.h \
	src/convert/trizbort/trizbort_objects.c
