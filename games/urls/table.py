from django.urls import path

from games.views import replay, shared_device, table, watch

urlpatterns = [
    path("play/<int:match_id>/move/", table.move, name="move"),
    path("play/latest/", table.latest, name="latest"),
    path("play/", table.page, name="play"),
    path("play/back/", table.come_back, name="come-back"),
    path("play/device/add/", shared_device.add_classmate, name="add-classmate"),
    path("play/device/take/", shared_device.take, name="take-device"),
    path("play/device/put-down/", shared_device.put_down, name="put-device-down"),
    path("play/device/leave/", shared_device.leave, name="leave-device"),
    path("tables/<int:match_id>/", watch.page, name="watch"),
    path("tables/<int:match_id>/latest/", watch.latest, name="watch-latest"),
    path("tables/<int:match_id>/move/", watch.move, name="watch-move"),
    path("tables/<int:match_id>/replay/", replay.replay, name="replay"),
]
