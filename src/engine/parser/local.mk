libengine_a_SOURCES += \
	src/engine/parser/author_command.c \
	src/engine/parser/author_command.h \
	src/engine/parser/grammar_match.c \
	src/engine/parser/grammar_match.h \
	src/engine/parser/noun_phrase.c \
	src/engine/parser/noun_phrase.h \
	src/engine/parser/parse_error.c \
	src/engine/parser/parse_error.h \
	src/engine/parser/parser.c \
	src/engine/parser/parser.h \
	src/engine/parser/place_slot.c \
	src/engine/parser/place_slot.h \
	src/engine/parser/pronouns.c \
	src/engine/parser/pronouns.h \
	src/engine/parser/reading.c \
	src/engine/parser/reading.h \
	src/engine/parser/rephrase.c \
	src/engine/parser/rephrase.h \
	src/engine/parser/two_words.c \
	src/engine/parser/two_words.h \
	src/engine/parser/typo.c \
	src/engine/parser/typo.h \
	src/engine/parser/vocabulary.c \
	src/engine/parser/vocabulary.h

ENGINE_EMBEDDED += \
	src/engine/parser/common-words.txt
