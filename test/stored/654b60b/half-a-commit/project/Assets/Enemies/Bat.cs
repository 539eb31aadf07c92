public class Bat { }
