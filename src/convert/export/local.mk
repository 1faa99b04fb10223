liblamplight_a_SOURCES += \
	src/convert/export/dialogue_csv.c \
	src/convert/export/dialogue_csv.h \
	src/convert/export/dialogue_xml.c \
	src/convert/export/dialogue_xml.h \
	src/convert/export/roster.c \
	src/convert/export/roster.h \
	src/convert/export/source.c \
	src/convert/export/source.h
