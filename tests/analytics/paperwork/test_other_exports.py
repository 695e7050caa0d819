import pytest

from analytics.diagnosis.observation import Outcome
from analytics.paperwork.reading import read_paper


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last initial,Problem,Answer\nSam,L,1/2+1/3,2/5\nSam,R,1/2+1/3,5/6",
        "Name,Last initial,Problem,Answer\nSam,L,1/2+1/3,2/5\nSam,R,1/2+1/3,5/6",
        "Name,Question 1,Answer 1\nAda,<p>1/2 + 1/3</p>,<p>2/5</p>\nBen,<p>1/2 + 1/3</p>,5/6",
        "Name,1/2+1/3\nTeacher,5/6\nAda,A. 2/5\nBen,b) 5/6",
        "Nome,Domanda 1,Risposta 1,Risposta corretta 1\nAda,1/2+1/3,2/5,5/6\nBen,1/2+1/3,5/6,5/6",
    ],
)
def test_one_child_is_wrong_and_another_right(text):
    first, second = read_paper(text.encode()).lines
    assert first.student != second.student
    assert (first.observation.outcome, second.observation.outcome) == (Outcome.WRONG, Outcome.RIGHT)
