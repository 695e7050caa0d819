from django.urls import path

from games.views import capture

urlpatterns = [path("capture/sheet/", capture.sheet, name="capture-sheet")]
