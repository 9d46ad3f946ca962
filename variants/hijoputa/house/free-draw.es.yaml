"You may draw even when you can play.": "Puedes robar aunque tengas jugada."
