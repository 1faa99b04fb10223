liblamplight_a_SOURCES += \
	src/convert/escape_text.c \
	src/convert/escape_text.h \
	src/convert/ifid.c \
	src/convert/ifid.h \
	src/convert/import.c \
	src/convert/import.h \
	src/convert/make_id.c \
	src/convert/make_id.h \
	src/convert/xml_reader.c \
	src/convert/xml_reader.h \
	src/convert/yaml_quoting.c \
	src/convert/yaml_quoting.h \
	src/convert/yaml_writer.c \
	src/convert/yaml_writer.h
