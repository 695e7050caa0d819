from django import template
from django.utils.translation import gettext

from games.learn import feedback
from games.rules.check_up.state import Reply
from games.rules.refusal import Refusal

register = template.Library()


@register.simple_tag
def feedback_on(reply: Reply) -> feedback.Feedback:
    """After "I'm not sure", why the right answer is right."""
    if reply.answer is None:
        return feedback.check(reply.question, reply.question.right_answer)._replace(is_right=False)
    try:
        return feedback.check(reply.question, reply.answer)
    except Refusal as refusal:
        # A quiz keeps an answer such as 2/0, which the refresher would have sent back.
        return feedback.Feedback(False, refusal.explain(gettext))
