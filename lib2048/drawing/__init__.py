"""Still pictures: the colours, the SVG, and how pictures stand on a page."""
