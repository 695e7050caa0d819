"""What the voice is given for a fraction. The Spanish follows the Academy's rules for fractional numerals."""

import pytest

# Written, then British, American and Spanish.
SAID = """
1/2 | 1 half | 1 half | un medio
3/2 | 3 halves | 3 halves | tres medios
2/3 | 2 thirds | 2 thirds | dos tercios
1/4 | 1 quarter | 1 fourth | un cuarto
3/4 | 3 quarters | 3 fourths | tres cuartos
0/5 | 0 fifths | 0 fifths | cero quintos
21/4 | 21 quarters | 21 fourths | veintiún cuartos
31/7 | 31 sevenths | 31 sevenths | treinta y un séptimos
1/10 | 1 tenth | 1 tenth | un décimo
1/11 | 1 eleventh | 1 eleventh | un onceavo
11/12 | 11 twelfths | 11 twelfths | once doceavos
4/15 | 4 fifteenths | 4 fifteenths | cuatro quinceavos
1/16 | 1 sixteenth | 1 sixteenth | un dieciseisavo
5/18 | 5 eighteenths | 5 eighteenths | cinco dieciochoavos
3/20 | 3 twentieths | 3 twentieths | tres veinteavos
2/21 | 2 twenty-firsts | 2 twenty-firsts | dos veintiunavos
5/24 | 5 twenty-fourths | 5 twenty-fourths | cinco veinticuatroavos
1/32 | 1 thirty-second | 1 thirty-second | un treintaidosavo
17/60 | 17 sixtieths | 17 sixtieths | diecisiete sesentavos
100/100 | 100 hundredths | 100 hundredths | cien centésimos
101/120 | 101 one-hundred-and-twentieths | 101 one-hundred-twentieths | ciento un cientoveinteavos
1/200 | 1 two-hundredth | 1 two-hundredth | un doscientosavo
7/1000 | 7 thousandths | 7 thousandths | siete milésimos
1 1/2 | 1 and 1 half | 1 and 1 half | un entero y un medio
2 3/4 | 2 and 3 quarters | 2 and 3 fourths | dos enteros y tres cuartos
2/1 | 2 over 1 | 2 over 1 | 2 sobre 1
2/0 | 2 over 0 | 2 over 0 | 2 sobre 0
5/27720 | 5 over 27720 | 5 over 27720 | 5 sobre 27720
1/2 + 1/4 = 3 | 1 half + 1 quarter = 3 | 1 half + 1 fourth = 3 | un medio + un cuarto = 3
"""
SAY = """async (texts) => {
  const { withFractionsInWords } = await import("/static/games/aids/fraction-words.js");
  const languages = ["en-gb", "en-US", "es"];
  return texts.map((text) => [text, ...languages.map((language) => withFractionsInWords(text, language))]);
}"""


@pytest.mark.slow
def test_fractions_are_said_as_each_language_says_them(devices, students):
    page = devices.of(students[0])
    rows = [line.split(" | ") for line in SAID.strip().splitlines()]
    assert page.evaluate(SAY, [row[0] for row in rows]) == rows
