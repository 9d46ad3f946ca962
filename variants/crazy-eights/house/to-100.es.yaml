"to 100": "hasta 100"
"Deal again and again, until somebody has 100.": "Se reparte una y otra vez, hasta que alguien llega a 100."
