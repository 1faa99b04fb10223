bin_PROGRAMS += lamplight
lamplight_SOURCES = src/main/lamplight.c
lamplight_LDADD = $(LDADD) $(HTTPD_LIBS) $(PCRE2_LIBS)

# Without libmicrohttpd or PCRE2, because each shared library slows the start of a CGI process.
# The first would nearly triple it.
bin_PROGRAMS += lamplight.cgi
lamplight_cgi_SOURCES = src/main/cgi.c
lamplight_cgi_LDADD = liblamplight.a libengine.a $(CGI_LIBS) -lm
