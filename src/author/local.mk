liblamplight_a_SOURCES += \
	src/author/chart.c \
	src/author/chart.h \
	src/author/desk.c \
	src/author/desk.h \
	src/author/diff.c \
	src/author/diff.h \
	src/author/draft_history.c \
	src/author/draft_history.h \
	src/author/draft_zip.c \
	src/author/draft_zip.h \
	src/author/folio.c \
	src/author/folio.h \
	src/author/forge.c \
	src/author/forge.h \
	src/author/home.c \
	src/author/home.h \
	src/author/hunch.c \
	src/author/hunch.h \
	src/author/login.c \
	src/author/login.h \
	src/author/papers.c \
	src/author/papers.h \
	src/author/press.c \
	src/author/press.h \
	src/author/preview.c \
	src/author/preview.h \
	src/author/rehearsal.c \
	src/author/rehearsal.h \
	src/author/review.c \
	src/author/review.h \
	src/author/sandbox.c \
	src/author/sandbox.h \
	src/author/synonym.c \
	src/author/synonym.h \
	src/author/syscall_filter.c \
	src/author/syscall_filter.h \
	src/author/template.c \
	src/author/template.h

EMBEDDED += \
	src/author/templates/house/story.test \
	src/author/templates/house/story.yaml \
	src/author/templates/puzzle/story.yaml \
	src/author/templates/talk/dialogues/ferry.yaml \
	src/author/templates/talk/story.yaml
