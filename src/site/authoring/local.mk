liblamplight_a_SOURCES += \
	src/site/authoring/chart.c \
	src/site/authoring/chart.h \
	src/site/authoring/desk.c \
	src/site/authoring/desk.h \
	src/site/authoring/diff.c \
	src/site/authoring/diff.h \
	src/site/authoring/draft_history.c \
	src/site/authoring/draft_history.h \
	src/site/authoring/draft_zip.c \
	src/site/authoring/draft_zip.h \
	src/site/authoring/folio.c \
	src/site/authoring/folio.h \
	src/site/authoring/forge.c \
	src/site/authoring/forge.h \
	src/site/authoring/home.c \
	src/site/authoring/home.h \
	src/site/authoring/hunch.c \
	src/site/authoring/hunch.h \
	src/site/authoring/login.c \
	src/site/authoring/login.h \
	src/site/authoring/papers.c \
	src/site/authoring/papers.h \
	src/site/authoring/press.c \
	src/site/authoring/press.h \
	src/site/authoring/preview.c \
	src/site/authoring/preview.h \
	src/site/authoring/rehearsal.c \
	src/site/authoring/rehearsal.h \
	src/site/authoring/review.c \
	src/site/authoring/review.h \
	src/site/authoring/sandbox.c \
	src/site/authoring/sandbox.h \
	src/site/authoring/synonym.c \
	src/site/authoring/synonym.h \
	src/site/authoring/syscall_filter.c \
	src/site/authoring/syscall_filter.h \
	src/site/authoring/template.c \
	src/site/authoring/template.h

EMBEDDED += \
	src/site/authoring/starter_stories/house/story.test \
	src/site/authoring/starter_stories/house/story.yaml \
	src/site/authoring/starter_stories/puzzle/story.yaml \
	src/site/authoring/starter_stories/talk/dialogues/ferry.yaml \
	src/site/authoring/starter_stories/talk/story.yaml
