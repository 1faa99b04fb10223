liblamplight_a_SOURCES += \
	src/convert/screenplay/fountain.c \
	src/convert/screenplay/fountain.h \
	src/convert/screenplay/fountain_marks.c \
	src/convert/screenplay/fountain_marks.h \
	src/convert/screenplay/plain_script.c \
	src/convert/screenplay/plain_script.h \
	src/convert/screenplay/script.c \
	src/convert/screenplay/script.h \
	src/convert/screenplay/script_story.c \
	src/convert/screenplay/typescript.c \
	src/convert/screenplay/typescript.h
