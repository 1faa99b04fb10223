libengine_a_SOURCES += \
	src/engine/parser/absent_things.c \
	src/engine/parser/absent_things.h \
	src/engine/parser/command_in_code.c \
	src/engine/parser/command_in_code.h \
	src/engine/parser/grammar_match.c \
	src/engine/parser/grammar_match.h \
	src/engine/parser/named_slot.c \
	src/engine/parser/named_slot.h \
	src/engine/parser/noun_phrase.c \
	src/engine/parser/noun_phrase.h \
	src/engine/parser/parse_error.c \
	src/engine/parser/parse_error.h \
	src/engine/parser/match_names.c \
	src/engine/parser/match_names.h \
	src/engine/parser/place_slot.c \
	src/engine/parser/place_slot.h \
	src/engine/parser/possessives.c \
	src/engine/parser/possessives.h \
	src/engine/parser/pronouns.c \
	src/engine/parser/pronouns.h \
	src/engine/parser/parse_command.c \
	src/engine/parser/parse_command.h \
	src/engine/parser/rephrase.c \
	src/engine/parser/rephrase.h \
	src/engine/parser/two_words.c \
	src/engine/parser/two_words.h \
	src/engine/parser/typo.c \
	src/engine/parser/typo.h \
	src/engine/parser/room_prose.c \
	src/engine/parser/room_prose.h \
	src/engine/parser/thing_words.c \
	src/engine/parser/thing_words.h

ENGINE_EMBEDDED += \
	src/engine/parser/common-words.txt
