// A new class starts in the teacher's own time zone.
const zones = document.querySelector("[data-use-browser-zone] [name=time_zone]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some(({ value }) => value === here)) zones.value = here;

for (const box of document.querySelectorAll("[data-select-all]")) box.addEventListener("focus", () => box.select());
