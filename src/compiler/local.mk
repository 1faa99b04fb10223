liblamplight_a_SOURCES += \
	src/compiler/alternative_paths.c \
	src/compiler/apply_library.c \
	src/compiler/attributes.c \
	src/compiler/attributes.h \
	src/compiler/character_rows.c \
	src/compiler/character_rows.h \
	src/compiler/check_braces.c \
	src/compiler/check_code.c \
	src/compiler/check_code.h \
	src/compiler/check_opening.c \
	src/compiler/check_sizes.c \
	src/compiler/check_types.c \
	src/compiler/comes_with.c \
	src/compiler/compilation.c \
	src/compiler/compilation.h \
	src/compiler/compile.c \
	src/compiler/compile.h \
	src/compiler/data_rows.c \
	src/compiler/data_rows.h \
	src/compiler/dialogue_flow.c \
	src/compiler/dialogue_rows.c \
	src/compiler/dialogue_rows.h \
	src/compiler/extensions.c \
	src/compiler/extensions.h \
	src/compiler/find_files.c \
	src/compiler/find_files.h \
	src/compiler/frame_rows.c \
	src/compiler/gather_messages.c \
	src/compiler/inheritance.c \
	src/compiler/media_rows.c \
	src/compiler/media_type.c \
	src/compiler/media_type.h \
	src/compiler/merge_files.c \
	src/compiler/merge_files.h \
	src/compiler/schema.c \
	src/compiler/schema.h \
	src/compiler/slot_rows.c \
	src/compiler/speech_rows.c \
	src/compiler/start_locations.c \
	src/compiler/steps.h \
	src/compiler/thing_rows.c \
	src/compiler/validate.c \
	src/compiler/validate.h \
	src/compiler/validate_scalar.c \
	src/compiler/verb_rows.c \
	src/compiler/english_words.c \
	src/compiler/english_words.h \
	src/compiler/waived_needs.c \
	src/compiler/write_json.c \
	src/compiler/write_json.h \
	src/compiler/run_steps.c \
	src/compiler/yaml_pitfalls.c \
	src/compiler/yaml_pitfalls.h

EMBEDDED += \
	src/compiler/english-words.txt
