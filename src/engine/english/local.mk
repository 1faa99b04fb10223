libengine_a_SOURCES += \
	src/engine/english/inflect.c \
	src/engine/english/inflect.h \
	src/engine/english/join_reports.c \
	src/engine/english/link_things.c \
	src/engine/english/narration.c \
	src/engine/english/narration.h \
	src/engine/english/noun.c \
	src/engine/english/noun.h \
	src/engine/english/prose.h \
	src/engine/english/choose_wording.c \
	src/engine/english/number_words.c \
	src/engine/english/number_words.h \
	src/engine/english/span.c \
	src/engine/english/span.h \
	src/engine/english/span_writer.c \
	src/engine/english/span_writer.h

ENGINE_EMBEDDED += \
	src/engine/english/past-forms.txt
