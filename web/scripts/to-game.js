// A language's folder, such as /fr/, leads to the game in that language.
const query = new URLSearchParams(location.search);
query.set("lang", document.documentElement.lang);
location.replace(`../?${query}${location.hash}`);
