liblamplight_a_SOURCES += \
	src/studio/dialogue_routes.c \
	src/studio/door.c \
	src/studio/frame.c \
	src/studio/frame.h \
	src/studio/history_api.c \
	src/studio/history_page.c \
	src/studio/history_view.c \
	src/studio/history_view.h \
	src/studio/lookout.c \
	src/studio/lookout.h \
	src/studio/page_new.c \
	src/studio/page_write.c \
	src/studio/release_page.c \
	src/studio/release_page.h \
	src/studio/release_routes.c \
	src/studio/report_page.c \
	src/studio/report_turn.c \
	src/studio/report_turn.h \
	src/studio/sitting.c \
	src/studio/sitting.h \
	src/studio/source_api.c \
	src/studio/studio.c \
	src/studio/studio.h \
	src/studio/upload.c \
	src/studio/upload.h \
	src/studio/world_map.c \
	src/studio/world_map.h
