liblamplight_a_SOURCES += \
	src/convert/ids.c \
	src/convert/ids.h \
	src/convert/ifid.c \
	src/convert/ifid.h \
	src/convert/import.c \
	src/convert/import.h \
	src/convert/outline.c \
	src/convert/outline.h \
	src/convert/prose.c \
	src/convert/prose.h \
	src/convert/quoting.c \
	src/convert/quoting.h \
	src/convert/xml.c \
	src/convert/xml.h
