liblamplight_a_SOURCES += \
	src/convert/screenplay/fountain.c \
	src/convert/screenplay/fountain.h \
	src/convert/screenplay/fountain_markup.c \
	src/convert/screenplay/fountain_markup.h \
	src/convert/screenplay/plain_script.c \
	src/convert/screenplay/plain_script.h \
	src/convert/screenplay/screenplay.c \
	src/convert/screenplay/screenplay.h \
	src/convert/screenplay/screenplay_to_story.c \
	src/convert/screenplay/text_lines.c \
	src/convert/screenplay/text_lines.h
