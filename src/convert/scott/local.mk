liblamplight_a_SOURCES += \
	src/convert/scott/scott.c \
	src/convert/scott/scott.h \
	src/convert/scott/scott_code.c \
	src/convert/scott/scott_code.h \
	src/convert/scott/scott_game.c \
	src/convert/scott/scott_game.h \
	src/convert/scott/scott_names.c \
	src/convert/scott/scott_names.h \
	src/convert/scott/scott_rule.c \
	src/convert/scott/scott_rule.h \
	src/convert/scott/scott_table.c \
	src/convert/scott/scott_table.h \
	src/convert/scott/scott_verbs.c \
	src/convert/scott/scott_verbs.h \
	src/convert/scott/scott_words.c \
	src/convert/scott/scott_words.h \
	src/convert/scott/scott_world.c \
	src/convert/scott/scott_world.h

EMBEDDED += \
	src/convert/scott/scott_rules.yaml
