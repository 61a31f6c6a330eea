/** The settings and routes of django-helpdesk, with its data in the current folder. */
export const SITE = `
import sys, types
import django
from django.conf import settings

def refuse(event, args):
    if event == 'socket.connect':
        raise OSError('This instance connects to nothing.')
sys.addaudithook(refuse)

settings.configure(
    SECRET_KEY='bench', ALLOWED_HOSTS=['127.0.0.1'], SITE_ID=1, ROOT_URLCONF='routes', USE_TZ=True, TIME_ZONE='UTC',
    STATIC_URL='/static/', MEDIA_URL='/media/', MEDIA_ROOT='media', LOGIN_URL='/login/', LOGIN_REDIRECT_URL='/dashboard/',
    DEFAULT_AUTO_FIELD='django.db.models.AutoField', HELPDESK_TEAMS_MODE_ENABLED=False,
    EMAIL_BACKEND='django.core.mail.backends.dummy.EmailBackend',
    MESSAGE_STORAGE='django.contrib.messages.storage.session.SessionStorage',
    DATABASES={'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': 'site.db'}},
    INSTALLED_APPS=['helpdesk', 'rest_framework'] + [
        'django.contrib.' + name for name in 'auth contenttypes sessions sites messages staticfiles humanize'.split()],
    MIDDLEWARE=['django.contrib.sessions.middleware.SessionMiddleware', 'django.middleware.common.CommonMiddleware',
        'django.middleware.csrf.CsrfViewMiddleware', 'django.contrib.auth.middleware.AuthenticationMiddleware',
        'django.contrib.messages.middleware.MessageMiddleware'],
    TEMPLATES=[{'BACKEND': 'django.template.backends.django.DjangoTemplates', 'APP_DIRS': True, 'OPTIONS': {'context_processors': [
        'django.template.context_processors.request', 'django.contrib.auth.context_processors.auth',
        'django.contrib.messages.context_processors.messages']}}],
)
django.setup()
from django.urls import include, path
from django.views.generic import RedirectView
# Some pages link to Django's admin, which is left out.
home = RedirectView.as_view(url='/dashboard/')
absent = [path('', home, name=f'helpdesk_{name}_changelist') for name in 'queue presetreply kbcategory kbitem emailtemplate'.split()]
absent += [path('', home, name='auth_user_changelist'), path('<object_id>/', home, name='auth_user_change')]
routes = sys.modules['routes'] = types.ModuleType('routes')
routes.urlpatterns = [path('absent/', include((absent, 'admin'))), path('', include('helpdesk.urls'))]
`;

export const SERVER = `
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.servers.basehttp import run
from django.core.wsgi import get_wsgi_application
site = StaticFilesHandler(get_wsgi_application())
# A few pages would load scripts from other hosts.
policy = ('Content-Security-Policy', "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:")
app = lambda request, respond: site(request, lambda status, headers: respond(status, headers + [policy]))
run('127.0.0.1', int(sys.argv[1]), app, threading=True)
`;
