liblamplight_a_SOURCES += \
	src/compiler/yaml/accidental_escapes.c \
	src/compiler/yaml/accidental_escapes.h \
	src/compiler/yaml/decode_text.c \
	src/compiler/yaml/decode_text.h \
	src/compiler/yaml/diagnostics.c \
	src/compiler/yaml/diagnostics.h \
	src/compiler/yaml/json_as_yaml.c \
	src/compiler/yaml/json_as_yaml.h \
	src/compiler/yaml/read_yaml.c \
	src/compiler/yaml/read_yaml.h \
	src/compiler/yaml/source_text.c \
	src/compiler/yaml/source_text.h \
	src/compiler/yaml/yaml_errors.c \
	src/compiler/yaml/yaml_errors.h \
	src/compiler/yaml/yaml_node.c \
	src/compiler/yaml/yaml_node.h
