public class Enemy { }
