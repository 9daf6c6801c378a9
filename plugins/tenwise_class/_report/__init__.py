"""Reports: a PDF for the teacher and for parents, and a workbook."""
