/** Mailman's core and Postorius in one process, with their data in the current folder. */
export const SITE = `
import os, sys, threading, types
from concurrent.futures import ThreadPoolExecutor
from wsgiref.simple_server import WSGIRequestHandler, make_server

def refuse(event, args):
    if event == 'socket.connect' and args[1] != rest.server_address or event == 'socket.getaddrinfo' and args[0] != '127.0.0.1':
        raise OSError('This instance stays on loopback.')
sys.addaudithook(refuse)

# No runner is started, so mail stays in its queue.
with open('mailman.cfg', 'w') as file:
    file.write(f"""[mailman]
layout: here
[paths.here]
var_dir: {os.getcwd()}/var
[mta]
incoming: mailman.mta.null.NullMTA
[webservice]
hostname: 127.0.0.1
""")
from mailman.config import config
from mailman.core.initialize import initialize

def start_core():
    initialize('mailman.cfg')
    from mailman.rest.wsgiapp import make_application
    return make_application()

# The core has one database session, so it keeps to one thread.
core = ThreadPoolExecutor(1)
api = core.submit(start_core).result()
def answer(request, respond):
    try:
        return list(api(request, respond))
    finally:
        config.db.store.close()
WSGIRequestHandler.log_message = lambda *_: None
rest = make_server('127.0.0.1', 0, lambda *args: core.submit(answer, *args).result())
config.push('port', f'[webservice]\\nport: {rest.server_port}')
threading.Thread(target=rest.serve_forever, daemon=True).start()

import django
from django.conf import settings
settings.configure(
    SECRET_KEY='bench', ALLOWED_HOSTS=['127.0.0.1'], SITE_ID=1, ROOT_URLCONF='routes', USE_TZ=True, TIME_ZONE='UTC',
    STATIC_URL='/static/', LOGIN_URL='account_login', LOGIN_REDIRECT_URL='list_index', LOGOUT_URL='account_logout',
    MAILMAN_REST_API_URL=f'http://127.0.0.1:{rest.server_port}', MAILMAN_REST_API_USER='restadmin', MAILMAN_REST_API_PASS='restpass',
    POSTORIUS_TEMPLATE_BASE_URL='http://127.0.0.1',
    EMAIL_BACKEND='django.core.mail.backends.dummy.EmailBackend',
    MESSAGE_STORAGE='django.contrib.messages.storage.session.SessionStorage', MESSAGE_TAGS={40: 'danger'},
    CACHES={'default': {'BACKEND': 'django.core.cache.backends.dummy.DummyCache'}},
    DATABASES={'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': 'web.db'}},
    INSTALLED_APPS=['postorius', 'django_mailman3', 'django_gravatar', 'allauth', 'allauth.account', 'allauth.socialaccount'] + [
        'django.contrib.' + name for name in 'auth contenttypes sessions sites messages staticfiles humanize'.split()],
    MIDDLEWARE=['django.contrib.sessions.middleware.SessionMiddleware', 'django.middleware.common.CommonMiddleware',
        'django.middleware.csrf.CsrfViewMiddleware', 'django.middleware.locale.LocaleMiddleware',
        'django.contrib.auth.middleware.AuthenticationMiddleware', 'django.contrib.messages.middleware.MessageMiddleware',
        'allauth.account.middleware.AccountMiddleware', 'postorius.middleware.PostoriusMiddleware'],
    TEMPLATES=[{'BACKEND': 'django.template.backends.django.DjangoTemplates', 'APP_DIRS': True, 'OPTIONS': {'context_processors': [
        'django.template.context_processors.i18n', 'django.template.context_processors.static', 'django.template.context_processors.request',
        'django.contrib.auth.context_processors.auth', 'django.contrib.messages.context_processors.messages',
        'django_mailman3.context_processors.common', 'postorius.context_processors.postorius']}}],
)
django.setup()
from django.urls import include, path
from django.views.generic import RedirectView
home = RedirectView.as_view(url='/postorius/lists/')
# Two pages link to Django's admin, which is left out.
absent = [path('', home, name='sites_site_changelist'), path('<pk>/', home, name='sites_site_change')]
routes = sys.modules['routes'] = types.ModuleType('routes')
routes.urlpatterns = [path('', home), path('sites/', include((absent, 'admin')))]
routes.urlpatterns += [path('postorius/', include('postorius.urls')), path('', include('django_mailman3.urls')), path('accounts/', include('allauth.urls'))]
`;

export const SERVER = `
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.servers.basehttp import run
from django.core.wsgi import get_wsgi_application
site = StaticFilesHandler(get_wsgi_application())
# Its pages would load avatars.
policy = ('Content-Security-Policy', "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:")
app = lambda request, respond: site(request, lambda status, headers: respond(status, headers + [policy]))
run('127.0.0.1', int(sys.argv[1]), app, threading=True)
`;
