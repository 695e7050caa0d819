import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from games import catalogue
from games.learn import questions, reasons, topics
from games.rules.decks.cards import Card
from games.rules.written import Written


def soup(response):
    assert response.status_code == 200
    return BeautifulSoup(response.text, "html.parser")


def feedback(client, topic, question, answer):
    return soup(client.get(reverse("games:learn-feedback", args=[topic]), {"question": question, "answer": answer}))


def test_the_contents_lead_to_every_topic_and_every_game_without_signing_in(client):
    links = {link["href"] for link in soup(client.get(reverse("games:learn"))).select("main a")}
    assert {reverse("games:learn-topic", args=[slug]) for slug in topics.topics()} <= links
    assert {reverse("games:first-round", args=[slug]) for slug, kit in catalogue.kits().items() if kit.guided} <= links


@pytest.mark.parametrize("slug", topics.topics())
def test_a_topic_has_worked_pictures_and_every_fraction_stacked(client, slug):
    page = soup(client.get(reverse("games:learn-topic", args=[slug])))
    assert page.select("#lesson .example :is(svg, .board-square)")
    assert ("House rule" in page.text) if slug in catalogue.kits() else len(page.select("form.try")) == 5
    for slash in page.select(".stack .unseen"):
        slash.decompose()
    assert "/" not in page.main.text


@pytest.mark.parametrize(
    ("topic", "question", "answer", "words"),
    [
        ("what-is-a-fraction", 2, "3/5", "Yes!"),
        ("what-is-a-fraction", 2, "3/2", "Count all the parts"),
        ("what-is-a-fraction", 2, "2/5", "only the blue parts"),
        ("what-is-a-fraction", 5, "1", "Yes!"),
        ("cards", 2, "2/3", "Yes!"),
        ("cards", 2, "1/3", "what was eaten"),
        ("cards", 3, "4/1", "all the dots, filled and empty"),
        ("equivalent", 2, "2/6", "Yes!"),
        ("equivalent", 2, "3/9", "same amount. Now write it with 6"),
        ("equivalent", 2, "1/6", "Cut every piece into 2"),
        ("equivalent", 5, "2/4", "groups of 2"),
        ("comparing", 2, "second", "Not yet. Cutting a whole into 4 makes bigger pieces"),
        ("comparing", 3, "equal", "Yes!"),
        ("adding-like", 5, "1 2/5", "Yes!"),
        ("adding-like", 1, "3/8", "Adding the bottom numbers"),
        ("adding-unlike", 1, "1/2", "Yes!"),
        ("adding-unlike", 3, "2/12", "its top changes too"),
        ("adding-unlike", 3, "999999/1", "with 12 on the bottom"),
        ("mixed-numbers", 4, "2 3/4", "Yes!"),
        ("mixed-numbers", 4, "1 7/4", "as many wholes as you can"),
        ("mixed-numbers", 3, "5/4", "Yes!"),
        ("mixed-numbers", 3, "1 1/4", "with no whole number"),
        ("mixed-numbers", 3, "0", "It takes 4"),
        ("number-line", 1, "3", "Yes! Each step is 1/4, and 3/4 is 3 steps"),
        ("number-line", 1, "2", "Count the steps, not the marks"),
        ("number-line", 2, "2", "One whole ends at the 1"),
        ("number-line", 5, "1", "First write 1/2 with 8 on the bottom"),
        ("number-line", 3, "8", "let the top number count your steps"),
        ("number-line", 1, "5", "Press one of the buttons"),
        ("subtracting", 1, "3/5", "Yes! Add back what you took away, and you have 4/5"),
        ("subtracting", 1, "3/0", "it isn't taken away"),
        ("subtracting", 3, "1/2", "Yes!"),
        ("subtracting", 3, "1 2/4", "Break a whole"),
        ("subtracting", 5, "1/12", "its top changes too"),
        ("subtracting", 5, "7", "with 12 on the bottom"),
        ("frax", 3, "fail", "Not yet. The cards stop exactly on the goal"),
        ("frax", 2, "fail", "Yes!"),
        ("cards", 1, "", "Write a top number"),
        ("cards", 1, "<b>\0", "Write a top number"),
        ("cards", 1, "1/0", "can't be 0"),
        ("comparing", 1, "both", "Press one of the buttons"),
    ],
)
def test_an_answer_gets_feedback_that_fits_it(client, topic, question, answer, words):
    assert words in " ".join(feedback(client, topic, question, answer).text.split())


@pytest.mark.parametrize("path", ["nothing/", "cards/feedback/?question=6", "cards/feedback/", "cards/first-round/"])
def test_what_does_not_exist_is_not_found(client, path):
    assert client.get(f"/learn/{path}").status_code == 404


@pytest.mark.parametrize(
    ("pair", "reason"),
    [
        ("2/5 4/5", "4/5 has more of them"),
        ("1/5 1/3", "into 3 makes bigger pieces than cutting it into 5"),
        ("2/3 4/5", "4/5 is missing a smaller piece"),
        ("5/8 1/3", "5/8 is more than half"),
        ("2/3 3/5", "10/15 and 9/15"),
        ("7/12 5/7", "bar for 5/7 is longer"),
    ],
)
def test_the_reason_for_a_comparison_is_the_simplest_that_fits(pair, reason):
    first, second = map(Written.parse, pair.split())
    assert reason in reasons.why_larger(first, second) == reasons.why_larger(second, first)


def test_the_first_releases_questions_still_check_an_answer():
    number = Written.parse
    half, third = number("1/2"), number("1/3")
    for question, right, wrong in [
        (questions.ReadBar(third), "1/3", "1/2"),
        (questions.ReadCard(Card.of("2/3", "dots")), "2/3", "1/3"),
        (questions.Rename(half, 8), "4/8", "1/2"),
        (questions.Compare(half, third), "first", "second"),
        (questions.Add(half, third), "5/6", "2/5"),
        (questions.Regroup(number("7/4")), "1 3/4", "7/4"),
        (questions.Regroup(number("1 3/4")), "7/4", "1 3/4"),
        (questions.Call((Card.of("1/2"), Card.of("3/4", "pizza")), number("1")), "fail", "score"),
    ]:
        assert (question.check(right).is_right, question.check(wrong).is_right) == (True, False)
