document.body.append("irforge");
