# Installed as examples, for a host to copy to where the web server and systemd look.
deploydir = $(pkgdatadir)/deploy
dist_deploy_DATA = \
	deploy/apache-cgi.conf \
	deploy/apache-fcgid.conf \
	deploy/apache-proxy-fcgi.conf \
	deploy/nginx-machines.conf \
	deploy/nginx.conf \
	deploy/systemd/lamplight.service \
	deploy/systemd/lamplight.socket \
	deploy/systemd/lamplight@.service \
	deploy/systemd/postgresql.conf

# They name the programs where those were really put.
install-data-hook:
	cd '$(DESTDIR)$(deploydir)' && sed -i 's|/usr/local/bin|$(bindir)|' *.conf *.service

EXTRA_DIST += deploy/build-deb.sh deploy/debian deploy/man/commands.sh deploy/man/lamplight.1.in

dist_man8_MANS = deploy/man/lamplight.cgi.8
nodist_man1_MANS = lamplight.1
CLEANFILES += lamplight.1
lamplight.1: lamplight$(EXEEXT) deploy/man/commands.sh deploy/man/lamplight.1.in
	$(AM_V_GEN)$(SHELL) $(srcdir)/deploy/man/commands.sh ./lamplight$(EXEEXT) \
		$(srcdir)/deploy/man/lamplight.1.in >$@.new && mv $@.new $@
