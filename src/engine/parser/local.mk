liblamplight_a_SOURCES += \
	src/engine/parser/literal.c \
	src/engine/parser/literal.h \
	src/engine/parser/parser.c \
	src/engine/parser/parser.h \
	src/engine/parser/phrase.c \
	src/engine/parser/phrase.h \
	src/engine/parser/place.c \
	src/engine/parser/place.h \
	src/engine/parser/reading.c \
	src/engine/parser/reading.h \
	src/engine/parser/recast.c \
	src/engine/parser/recast.h \
	src/engine/parser/referents.c \
	src/engine/parser/referents.h \
	src/engine/parser/split.c \
	src/engine/parser/split.h \
	src/engine/parser/trouble.c \
	src/engine/parser/trouble.h \
	src/engine/parser/two_words.c \
	src/engine/parser/two_words.h \
	src/engine/parser/typo.c \
	src/engine/parser/typo.h \
	src/engine/parser/vocabulary.c \
	src/engine/parser/vocabulary.h

EMBEDDED += \
	src/engine/parser/common-words.txt
