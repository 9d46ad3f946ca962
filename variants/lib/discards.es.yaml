"A face-up pile that an empty stock can be rebuilt from.": "Un montón boca arriba con el que se puede rehacer el mazo."
"discard": "descarte"
"the discard": "el montón de descarte"
