liblamplight_a_SOURCES += \
	src/web/jobs/job_message.c \
	src/web/jobs/job_message.h \
	src/web/jobs/job_page.c \
	src/web/jobs/job_page.h \
	src/web/jobs/job_process.c \
	src/web/jobs/job_process.h \
	src/web/jobs/job_queue.c \
	src/web/jobs/job_queue.h \
	src/web/jobs/jobs.c \
	src/web/jobs/jobs.h
