liblamplight_a_SOURCES += \
	src/compiler/yaml/datum.c \
	src/compiler/yaml/datum.h \
	src/compiler/yaml/disguise.c \
	src/compiler/yaml/disguise.h \
	src/compiler/yaml/escapes.c \
	src/compiler/yaml/escapes.h \
	src/compiler/yaml/notes.c \
	src/compiler/yaml/notes.h \
	src/compiler/yaml/sheet.c \
	src/compiler/yaml/sheet.h \
	src/compiler/yaml/stumble.c \
	src/compiler/yaml/stumble.h \
	src/compiler/yaml/syntax.c \
	src/compiler/yaml/syntax.h \
	src/compiler/yaml/traps.c \
	src/compiler/yaml/traps.h \
	src/compiler/yaml/word_lists.c \
	src/compiler/yaml/word_lists.h

EMBEDDED += \
	src/compiler/yaml/english-words.txt
