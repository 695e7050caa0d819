// Fractions in words, since a voice would read 3/4 as a date. This is grammar, so it is not in the catalogues.

const FRACTION = /(?:(\d+) +)?(\d+) ?\/ ?(\d+)/g;
// A larger bottom has no name that a child would know.
const LARGEST_NAMED = 1000;

const list = (words) => words.split(",");

const ONES = list(",one,two,three,four,five,six,seven,eight,nine");
const NTHS = list(
  ",first,second,third,fourth,fifth,sixth,seventh,eighth,ninth,tenth,eleventh,twelfth," +
    "thirteenth,fourteenth,fifteenth,sixteenth,seventeenth,eighteenth,nineteenth",
);
const TENS = list(",,twenty,thirty,forty,fifty,sixty,seventy,eighty,ninety");

function nth(number, isAmerican) {
  if (number < 20) return NTHS[number];
  if (number < 100) {
    const tens = TENS[Math.floor(number / 10)];
    return number % 10 ? `${tens}-${NTHS[number % 10]}` : tens.replace(/y$/, "ieth");
  }
  if (number === 100) return "hundredth";
  if (number === 1000) return "thousandth";
  const hundreds = `${ONES[Math.floor(number / 100)]}-hundred`;
  return number % 100 ? `${hundreds}-${isAmerican ? "" : "and-"}${nth(number % 100)}` : `${hundreds}th`;
}

// An English voice reads the whole and the top rightly as figures.
function english(whole, top, bottom, isAmerican) {
  let fraction = `${top} over ${bottom}`;
  if (bottom === 2) fraction = `${top} ${top === 1 ? "half" : "halves"}`;
  else if (bottom > 2 && bottom <= LARGEST_NAMED) {
    fraction = `${top} ${bottom === 4 && !isAmerican ? "quarter" : nth(bottom, isAmerican)}${top === 1 ? "" : "s"}`;
  }
  return whole ? `${whole} and ${fraction}` : fraction;
}

const UNITS = list(
  "cero,un,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce,trece,catorce,quince,dieciséis,diecisiete,dieciocho," +
    "diecinueve,veinte,veintiún,veintidós,veintitrés,veinticuatro,veinticinco,veintiséis,veintisiete,veintiocho,veintinueve",
);
const DECENAS = list(",,,treinta,cuarenta,cincuenta,sesenta,setenta,ochenta,noventa");
const CENTENAS = list(",ciento,doscientos,trescientos,cuatrocientos,quinientos,seiscientos,setecientos,ochocientos,novecientos");
const PARTES = list(",,medio,tercio,cuarto,quinto,sexto,séptimo,octavo,noveno,décimo");

// As it is said before a noun: "veintiún cuartos", where a voice would read 21 as "veintiuno".
function cardinal(number) {
  if (number < 30) return UNITS[number];
  if (number < 100) return DECENAS[Math.floor(number / 10)] + (number % 10 ? ` y ${UNITS[number % 10]}` : "");
  if (number === 100) return "cien";
  if (number < 1000) return CENTENAS[Math.floor(number / 100)] + (number % 100 ? ` ${cardinal(number % 100)}` : "");
  return String(number);
}

// Past tenths, the number is run into one word that ends in -avo: "treinta y dos" gives "treintaidosavo".
function parte(bottom) {
  const own = PARTES[bottom] ?? { 100: "centésimo", 1000: "milésimo" }[bottom];
  if (own) return own;
  const word = cardinal(bottom).replace(" y ", "i").normalize("NFD").replace(/[^a-z]/g, "");
  return `${word.replace(/a$/, "")}avo`;
}

function spanish(whole, top, bottom) {
  const counted = (count, noun) => `${cardinal(count)} ${noun}${count === 1 ? "" : "s"}`;
  const fraction = bottom > 1 && bottom <= LARGEST_NAMED ? counted(top, parte(bottom)) : `${top} sobre ${bottom}`;
  return whole ? `${counted(whole, "entero")} y ${fraction}` : fraction;
}

// `language` is a tag such as "en-US" or "es".
export function withFractionsInWords(text, language) {
  const tag = language.toLowerCase();
  const say = tag.startsWith("es") ? spanish : english;
  return text.replace(FRACTION, (_match, whole, top, bottom) => say(Number(whole ?? 0), Number(top), Number(bottom), tag === "en-us"));
}
